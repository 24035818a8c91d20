# cmake -S examples -B build -G Ninja && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES NONE)

find_program(XSHADE xshade REQUIRED)

foreach(shader triangle.vert lighting.frag histogram.comp)
  set(module ${CMAKE_CURRENT_BINARY_DIR}/${shader}.spv)
  add_custom_command(
    OUTPUT ${module}
    COMMAND ${XSHADE} -V --quiet --depfile ${module}.d -o ${module} ${CMAKE_CURRENT_SOURCE_DIR}/${shader}
    DEPENDS ${shader}
    DEPFILE ${module}.d
    VERBATIM
  )
  list(APPEND modules ${module})
endforeach()

add_custom_target(shaders ALL DEPENDS ${modules})
