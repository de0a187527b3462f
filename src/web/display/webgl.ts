import { carried } from "../../gfx/carried.ts";
import { PALETTE_SIZE } from "../../gfx/palette.ts";
import type { Screen } from "../../gfx/screen.ts";
import { heap } from "../../kernels/heap.ts";
import { HEADER_BYTES } from "../../kernels/layout.ts";
import { forEachBox, type Presenter } from "./presenter.ts";

const SOFTWARE = /swiftshader|llvmpipe|basic render/i;

// Shaders are shipped as they are written, so their comments are out here.

/** One triangle that covers the canvas. */
const VERTEX = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }`;

// `look` is the offset, the brightness, and whether the screen is indexed. A device pixel takes the colours of
// the game pixels under it, each by the area that it covers: so at a whole scale it takes exactly one, and at
// any other only the seams blend. Positions are whole numbers, in units of 1 / `size` of a game pixel.
const FRAGMENT = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D pixels, palette;
uniform ivec4 look;
uniform ivec2 size;
out vec4 color;
ivec2 game;
vec3 at(int x, int y) {
  ivec2 p = ivec2(x, y) - look.xy;
  ${carried.looks ? "if (p != clamp(p, ivec2(0), game - 1)) return vec3(0);" : ""}
  vec4 c = texelFetch(pixels, p, 0);
  ${carried.palettes ? "if (look.w > 0) c = texelFetch(palette, ivec2(c.r * 255. + .5, 0), 0);" : ""}
  return clamp(c.rgb * c.a + float(look.z) / 255., 0., 1.);
}
void main() {
  game = textureSize(pixels, 0);
  ivec2 start = ivec2(gl_FragCoord.x, float(size.y) - gl_FragCoord.y) * game, p = start / size;
  vec2 spill = vec2(max(start + game - (p + 1) * size, 0)) / vec2(game);
  vec3 c = at(p.x, p.y);
  if (spill != vec2(0))
    c = mix(mix(c, at(p.x + 1, p.y), spill.x), mix(at(p.x, p.y + 1), at(p.x + 1, p.y + 1), spill.x), spill.y);
  color = vec4(c, 1);
}`;

/** Presents through WebGL2, or gives undefined where that is missing or slow. Call it again on a restored canvas. */
export function webglPresenter(canvas: HTMLCanvasElement): Presenter | undefined {
  const options = { alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: true };
  const gl = canvas.getContext("webgl2", options) as WebGL2RenderingContext | null;
  // Chromium has no caveat about its software renderer, which is far slower than Canvas 2D.
  const about = gl?.getExtension("WEBGL_debug_renderer_info");
  if (!gl || (about && SOFTWARE.test(gl.getParameter(about.UNMASKED_RENDERER_WEBGL)))) return;
  const program = gl.createProgram();
  for (const source of [VERTEX, FRAGMENT]) {
    const shader = gl.createShader(source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return;
  gl.useProgram(program);
  const lookAt = gl.getUniformLocation(program, "look");
  const sizeAt = gl.getUniformLocation(program, "size");
  const { TEXTURE_2D, TEXTURE0, UNSIGNED_BYTE, RGBA } = gl;
  const addTexture = (): void => {
    gl.bindTexture(TEXTURE_2D, gl.createTexture());
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  };
  addTexture();
  if (carried.palettes) {
    gl.uniform1i(gl.getUniformLocation(program, "palette"), 1);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.activeTexture(TEXTURE0 + 1);
    addTexture();
    gl.activeTexture(TEXTURE0);
  }
  let held: Screen | undefined;
  let lookVersion = -1;
  const colors = new Int32Array(PALETTE_SIZE);
  const colorBytes = new Uint8Array(colors.buffer);

  const upload = (screen: Screen, x: number, y: number, w: number, h: number): void => {
    const { store } = screen.pen;
    const at = store.load() + HEADER_BYTES + ((y * store.width + x) << store.shift);
    const format = carried.palettes && !store.shift ? gl.RED : RGBA;
    gl.texSubImage2D(TEXTURE_2D, 0, x, y, w, h, format, UNSIGNED_BYTE, heap.bytes, at);
  };

  return {
    canvas,
    present(screen, width, height, whole) {
      const { look } = screen;
      const { palette } = look;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      if (carried.palettes && palette && look.version !== lookVersion) {
        lookVersion = look.version;
        colors.set(palette.pixels);
        gl.activeTexture(TEXTURE0 + 1);
        gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
        gl.texImage2D(TEXTURE_2D, 0, RGBA, PALETTE_SIZE, 1, 0, RGBA, UNSIGNED_BYTE, colorBytes);
        gl.activeTexture(TEXTURE0);
      }
      if (screen !== held) {
        const [stored, format] = carried.palettes && palette ? [gl.R8, gl.RED] : [RGBA, RGBA];
        gl.texImage2D(TEXTURE_2D, 0, stored, screen.width, screen.height, 0, format, UNSIGNED_BYTE, null);
      }
      held = screen;
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, screen.width);
      forEachBox(screen, whole, upload);
      gl.viewport(0, 0, width, height);
      gl.uniform2i(sizeAt, width, height);
      gl.uniform4i(lookAt, look.x, look.y, look.brightness, palette ? 1 : 0);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    },
  };
}
