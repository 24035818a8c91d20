// Dispatches compute shaders. index.mjs writes each job to standard input and reads its buffers
// from standard output. The argument is the entry point; without one, it only looks for a device.
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

#define MAX_BUFFERS 32

typedef struct {
  uint32_t binding, words;
  VkDescriptorType type;
  VkBuffer handle;
  VkDeviceMemory memory;
  void *contents;
} Buffer;

static VkPhysicalDevice gpu;
static VkDevice device;
static uint32_t family;

static void require(int condition, const char *what) {
  if (condition) return;
  fprintf(stderr, "%s\n", what);
  exit(1);
}

#define CHECK(call) require((call) >= VK_SUCCESS, #call)

static void read_words(void *words, uint32_t count) {
  require(fread(words, 4, count, stdin) == count, "the job is cut short");
}

static uint32_t read_word(void) {
  uint32_t word;
  read_words(&word, 1);
  return word;
}

static void open_device(void) {
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo instance_info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
  VkInstance instance;
  CHECK(vkCreateInstance(&instance_info, NULL, &instance));
  uint32_t count = 1;
  CHECK(vkEnumeratePhysicalDevices(instance, &count, &gpu));
  require(count > 0, "there is no Vulkan device");

  VkQueueFamilyProperties families[16];
  count = 16;
  vkGetPhysicalDeviceQueueFamilyProperties(gpu, &count, families);
  while (family < count && !(families[family].queueFlags & VK_QUEUE_COMPUTE_BIT)) family++;
  require(family < count, "the device has no compute queue");

  VkPhysicalDeviceFeatures features;
  vkGetPhysicalDeviceFeatures(gpu, &features);
  float priority = 1;
  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = family,
                                   .queueCount = 1, .pQueuePriorities = &priority};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue, .pEnabledFeatures = &features};
  CHECK(vkCreateDevice(gpu, &info, NULL, &device));
}

static VkDeviceMemory allocate_shared(VkMemoryRequirements needs) {
  const VkMemoryPropertyFlags wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties kinds;
  vkGetPhysicalDeviceMemoryProperties(gpu, &kinds);
  VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
  for (;; info.memoryTypeIndex++) {
    require(info.memoryTypeIndex < kinds.memoryTypeCount, "the device shares no memory with the host");
    int allowed = (needs.memoryTypeBits >> info.memoryTypeIndex) & 1;
    if (allowed && (kinds.memoryTypes[info.memoryTypeIndex].propertyFlags & wanted) == wanted) break;
  }
  VkDeviceMemory memory;
  CHECK(vkAllocateMemory(device, &info, NULL, &memory));
  return memory;
}

static Buffer read_buffer(void) {
  Buffer buffer = {.binding = read_word()};
  buffer.type = read_word() ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  buffer.words = read_word();
  VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = 4ull * buffer.words,
                             .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  CHECK(vkCreateBuffer(device, &info, NULL, &buffer.handle));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
  buffer.memory = allocate_shared(needs);
  CHECK(vkBindBufferMemory(device, buffer.handle, buffer.memory, 0));
  CHECK(vkMapMemory(device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.contents));
  read_words(buffer.contents, buffer.words);
  return buffer;
}

// Neighbours with the same binding are the elements of one array.
static VkDescriptorSet bind_buffers(const Buffer *buffers, uint32_t count, VkDescriptorSetLayout *layout,
                                    VkDescriptorPool *owner) {
  VkDescriptorSetLayoutBinding bindings[MAX_BUFFERS];
  VkDescriptorBufferInfo ranges[MAX_BUFFERS];
  VkWriteDescriptorSet writes[MAX_BUFFERS];
  uint32_t used = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (i == 0 || buffers[i].binding != buffers[i - 1].binding) {
      bindings[used++] = (VkDescriptorSetLayoutBinding){buffers[i].binding, buffers[i].type, 0, VK_SHADER_STAGE_COMPUTE_BIT};
    }
    ranges[i] = (VkDescriptorBufferInfo){buffers[i].handle, 0, VK_WHOLE_SIZE};
    writes[i] = (VkWriteDescriptorSet){VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstBinding = buffers[i].binding,
                                       .dstArrayElement = bindings[used - 1].descriptorCount++, .descriptorCount = 1,
                                       .descriptorType = buffers[i].type, .pBufferInfo = &ranges[i]};
  }
  VkDescriptorSetLayoutCreateInfo layout_info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                 .bindingCount = used, .pBindings = bindings};
  CHECK(vkCreateDescriptorSetLayout(device, &layout_info, NULL, layout));

  VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, MAX_BUFFERS},
                                  {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MAX_BUFFERS}};
  VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
                                     .poolSizeCount = 2, .pPoolSizes = sizes};
  VkDescriptorSetAllocateInfo request = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                         .descriptorSetCount = 1, .pSetLayouts = layout};
  CHECK(vkCreateDescriptorPool(device, &pool, NULL, &request.descriptorPool));
  *owner = request.descriptorPool;
  VkDescriptorSet set;
  CHECK(vkAllocateDescriptorSets(device, &request, &set));
  for (uint32_t i = 0; i < count; i++) writes[i].dstSet = set;
  vkUpdateDescriptorSets(device, count, writes, 0, NULL);
  return set;
}

static VkShaderModule read_module(void) {
  uint32_t count = read_word();
  uint32_t *code = calloc(count, 4);
  require(code != NULL, "out of memory");
  read_words(code, count);
  VkShaderModuleCreateInfo info = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = 4ull * count, .pCode = code};
  VkShaderModule module;
  CHECK(vkCreateShaderModule(device, &info, NULL, &module));
  free(code);
  return module;
}

static void dispatch(VkPipeline pipeline, VkPipelineLayout layout, VkDescriptorSet set, uint32_t workgroups) {
  VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = family};
  VkCommandBufferAllocateInfo request = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandBufferCount = 1};
  CHECK(vkCreateCommandPool(device, &pool, NULL, &request.commandPool));
  VkCommandBuffer commands;
  CHECK(vkAllocateCommandBuffers(device, &request, &commands));

  VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  VkMemoryBarrier visible = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_SHADER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
  CHECK(vkBeginCommandBuffer(commands, &begin));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
  vkCmdDispatch(commands, workgroups, 1, 1);
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &visible, 0, NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(commands));

  VkQueue queue;
  vkGetDeviceQueue(device, family, 0, &queue);
  VkSubmitInfo submission = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  CHECK(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
  CHECK(vkDeviceWaitIdle(device));
  vkDestroyCommandPool(device, request.commandPool, NULL);
}

static void run_job(const char *entry_point, uint32_t workgroups) {
  VkComputePipelineCreateInfo info = {
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = read_module(), .pName = entry_point}};
  uint32_t count = read_word();
  require(count <= MAX_BUFFERS, "there are too many buffers");
  Buffer buffers[MAX_BUFFERS];
  for (uint32_t i = 0; i < count; i++) buffers[i] = read_buffer();

  VkDescriptorSetLayout set_layout;
  VkDescriptorPool pool;
  VkDescriptorSet set = bind_buffers(buffers, count, &set_layout, &pool);
  VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &set_layout};
  CHECK(vkCreatePipelineLayout(device, &layout, NULL, &info.layout));
  VkPipeline pipeline;
  CHECK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
  dispatch(pipeline, info.layout, set, workgroups);
  for (uint32_t i = 0; i < count; i++) {
    fwrite(buffers[i].contents, 4, buffers[i].words, stdout);
    vkDestroyBuffer(device, buffers[i].handle, NULL);
    vkFreeMemory(device, buffers[i].memory, NULL);
  }
  require(fflush(stdout) == 0, "the buffers cannot be written");
  vkDestroyPipeline(device, pipeline, NULL);
  vkDestroyPipelineLayout(device, info.layout, NULL);
  vkDestroyDescriptorPool(device, pool, NULL);
  vkDestroyDescriptorSetLayout(device, set_layout, NULL);
  vkDestroyShaderModule(device, info.stage.module, NULL);
}

int main(int argc, char **argv) {
  open_device();
  uint32_t workgroups;
  while (argc > 1 && fread(&workgroups, 4, 1, stdin) == 1) run_job(argv[1], workgroups);
  // The driver's threads outlive main, and may crash in the exit handlers.
  _Exit(0);
}
