// Times warm compiles through libglslang, with the options that the benchmark gives xshade.
// Arguments: pairs of KIND (glsl, webgl or hlsl) and FILE. It first prints a 1 or a 0 for each
// file, for whether it compiles. Then each input line, a list of indexes, is answered with the
// milliseconds that compiling those files took.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

struct Shader {
  std::string kind;
  EShLanguage stage;
  std::string text;
};

static EShLanguage stageOf(const std::string& path) {
  static const std::map<std::string, EShLanguage> suffixes = {
      {".vert", EShLangVertex},   {".tesc", EShLangTessControl}, {".tese", EShLangTessEvaluation},
      {".geom", EShLangGeometry}, {".frag", EShLangFragment},    {".comp", EShLangCompute}};
  const std::string name = path.substr(path.find_last_of('/') + 1);
  for (const auto& [suffix, stage] : suffixes) {
    if (name.find(suffix) != std::string::npos) return stage;
  }
  return EShLangFragment;
}

static bool compile(const Shader& source) {
  const bool isHlsl = source.kind == "hlsl";
  const char* text = source.text.c_str();
  glslang::TShader shader(source.stage);
  shader.setStrings(&text, 1);
  shader.setEnvInput(isHlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, source.stage,
                     glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  shader.setAutoMapBindings(true);
  shader.setAutoMapLocations(true);
  if (isHlsl) shader.setEntryPoint("main");
  if (source.kind == "webgl") shader.setEnvInputVulkanRulesRelaxed();

  const auto messages =
      EShMessages(EShMsgSpvRules | EShMsgVulkanRules | (isHlsl ? EShMsgReadHlsl | EShMsgHlslLegalization : 0));
  if (!shader.parse(GetDefaultResources(), 100, false, messages)) return false;
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(messages) || !program.mapIO()) return false;
  std::vector<unsigned> words;
  glslang::SpvOptions options;
  options.disableOptimizer = !isHlsl;
  glslang::GlslangToSpv(*program.getIntermediate(source.stage), words, &options);
  return !words.empty();
}

int main(int count, char** arguments) {
  glslang::InitializeProcess();
  std::vector<Shader> shaders;
  for (int i = 1; i + 1 < count; i += 2) {
    std::stringstream text;
    text << std::ifstream(arguments[i + 1]).rdbuf();
    shaders.push_back({arguments[i], stageOf(arguments[i + 1]), text.str()});
  }
  std::string verdicts;
  for (const Shader& shader : shaders) verdicts += compile(shader) ? '1' : '0';
  std::cout << "=" << verdicts << std::endl;

  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream indexes(line);
    const auto start = std::chrono::steady_clock::now();
    for (size_t index; indexes >> index;) compile(shaders.at(index));
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << "=" << elapsed.count() << std::endl;
  }
}
