import type { Shader } from 'kaboom';
import type { Engine } from './engine.js';

// Kaboom's own coordinates have half precision, which phones really use, and which is too coarse for a large texture.
const VERTEX = `varying highp vec2 v_place;
vec4 vert(vec2 pos, vec2 uv, vec4 color) { v_place = uv; return def_vert(); }`;
// A glow keeps a trace of alpha, too little to show, since Kaboom discards a pixel that has none.
const FRAGMENT = `varying highp vec2 v_place;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  float glow = step(1.5, color.r);
  vec4 shown = vec4(color.r - 2.0 * glow, color.gb, 1.0) * clamp(color.a, 0.0, 1.0) * texture2D(tex, v_place);
  return vec4(shown.rgb, min(shown.a, 1.001 - glow));
}`;

/** Added to a vertex's red, it makes the fragment shader cover nothing. So one draw call can hold glows and solids. */
export const GLOW_IN_RED = 2;

/** For painted sprites, whose alpha is premultiplied so that their edges filter without a dark fringe. */
export interface Shaders {
  solid: Shader;
  glow: Shader;
}

/** Kaboom has no blend modes, but it binds a shader for each draw call, so a shader can bring its own. */
export function loadShaders(engine: Engine): Shaders {
  const program = engine.loadShader(null, VERTEX, FRAGMENT).data as Shader;
  const gl: WebGLRenderingContext = program.ctx.gl;
  const blending = (behind: GLenum): Shader => ({
    ...program,
    bind() {
      program.bind();
      gl.blendFunc(gl.ONE, behind);
    },
    unbind() {
      program.unbind();
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    },
    send: (uniform) => program.send(uniform),
    free: () => program.free(),
  });
  return { solid: blending(gl.ONE_MINUS_SRC_ALPHA), glow: blending(gl.ONE) };
}
