import type { Shader } from 'kaboom';
import type { Engine } from './engine.js';

// Kaboom's own coordinates have half precision, which phones really use, and which is too coarse for a large texture.
const VERTEX = `varying highp vec2 v_place;
vec4 vert(vec2 pos, vec2 uv, vec4 color) { v_place = uv; return def_vert(); }`;
const FRAGMENT = `varying highp vec2 v_place;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  return vec4(color.rgb, 1.0) * clamp(color.a, 0.0, 1.0) * texture2D(tex, v_place);
}`;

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
