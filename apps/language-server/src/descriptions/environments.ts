import type { Row } from "./table.js";

export const environmentRows = (): Row[] => [
  ["iResolution", "The size of the picture in pixels; z is a pixel's aspect ratio."],
  ["iTime", "Seconds since the shader started."],
  ["iTimeDelta", "Seconds that the last frame took."],
  ["iFrame", "The number of this frame, from 0."],
  ["iFrameRate", "Frames a second."],
  ["iMouse", "In pixels: xy is where the pointer was last dragged, and zw where it was pressed."],
  ["iDate", "The year, the month, the day, and seconds since midnight."],
  ["iSampleRate", "Sound samples a second."],
  ["iChannel\\d", "The texture that is bound to this channel."],
  ["iChannelTime", "How many seconds each channel has played."],
  ["iChannelResolution", "The size of each channel's texture."],

  ["modelMatrix", "From the object's space to the world's."],
  ["viewMatrix", "From the world's space to the camera's."],
  ["modelViewMatrix", "From the object's space to the camera's."],
  ["projectionMatrix", "From the camera's space to clip space."],
  [
    "normalMatrix",
    "Takes a normal from the object's space to the camera's, also under uneven scaling.",
  ],
  ["cameraPosition", "Where the camera is in the world."],
  ["isOrthographic", "Whether the camera has no perspective."],

  [
    "get(From|To)Color",
    (side) =>
      `The colour at this point of the picture that is ${side === "From" ? "leaving" : "arriving"}.`,
  ],
];
