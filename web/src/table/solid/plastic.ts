// The material of every part. A plate's studs and a road's tiles are painted, so a table of any size costs the same.
import { MeshPhongMaterial, type MeshPhongMaterialParameters, type Vector3 } from 'three';
import { STUD } from './parts';

export type Finish = 'smooth' | 'studded' | 'tiled' | 'see-through';

const SHARED = `
varying vec3 vLocal, vHalf, vEye, vSun;
varying float vBoxy, vUp;
`;

const VERTEX = `
vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
mat3 turn = mat3(instanceMatrix[0].xyz / size.x, instanceMatrix[1].xyz / size.y, instanceMatrix[2].xyz / size.z);
vHalf = size / 2.;
vLocal = position * size;
vEye = (cameraPosition - (instanceMatrix * vec4(position, 1.)).xyz) * turn;
vSun = sun * turn;
vBoxy = boxy;
vUp = normal.z;
`;

const HELPERS = `
float chance(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453); }

// How much of a pixel lies within a stud's radius of the way from a spot of its cell.
float swept(vec2 spot, vec2 way, float blur) {
  vec2 from = fract(spot + way / 2.) - .5 - way / 2.;
  float away = length(from + way * clamp(-dot(from, way) / max(dot(way, way), 1e-6), 0., 1.));
  return 1. - smoothstep(.3 - blur, .3 + blur, away);
}
`;

/** A dark seam at each edge of a box, and a bright bevel beside it. */
const EDGES = `
vec3 room = vHalf - abs(vLocal);
float edge = room.x + room.y + room.z - min(room.x, min(room.y, room.z)) - max(room.x, max(room.y, room.z));
float pixel = length(fwidth(vLocal)) * .6;
float near = vBoxy * .014 / (.014 + pixel);
diffuseColor.rgb *= 1. + near * (.3 * (1. - smoothstep(.015, .03 + pixel, edge)) - .85 * (1. - smoothstep(0., .008 + pixel, edge)));
`;

const GRID = `
vec2 spot = (vLocal.xy + vHalf.xy) / ${STUD};
float blur = length(fwidth(spot)) * .45;
float shown = step(.5, vUp) * (1. - smoothstep(.15, .5, blur));
`;

const FINISHES: Record<Finish, string> = {
  smooth: EDGES,
  // Every other pixel: unlike a blend, that lets the same through any number of bricks.
  'see-through': `if (mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.) < 1.) discard;`,
  studded: `${GRID}
vec2 lean = vEye.xy / max(vEye.z, .4 * length(vEye.xy)) * .19;
float side = swept(spot, lean, blur), top = swept(spot + lean, vec2(0.), blur);
float shade = mix(1. - .3 * swept(spot, vSun.xy / vSun.z * .19, blur + .04), .66 + .7 * dot(fract(spot + lean / 2.) - .5, vSun.xy), side);
diffuseColor.rgb *= mix(1., mix(shade, 1.17, top), shown);
diffuseColor.rgb *= mix(vec3(.8, .45, .4), vec3(1.), step(.5, vUp));
float row = floor(spot.y / 8.);
diffuseColor.rgb *= .95 + .1 * chance(vec2(floor(spot.x / 16. + row / 2.), row));
`,
  tiled: `${GRID}
vec2 tile = spot / 2. + vec2(floor(spot.y / 2.) / 2., 0.);
vec2 seam = .5 - abs(fract(tile) - .5);
diffuseColor.rgb *= .88 + .22 * chance(floor(tile));
diffuseColor.rgb *= 1. - shown * .4 * .04 / (.04 + blur) * (1. - smoothstep(.01, .03 + blur / 2., min(seam.x, seam.y)));
`,
};

/** `sun` points to the light. */
export function plastic(
  finish: Finish,
  sun: Vector3,
  more: MeshPhongMaterialParameters = {},
): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ specular: '#303030', shininess: 45, ...more });
  material.customProgramCacheKey = () => finish;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.sun = { value: sun };
    shader.vertexShader =
      `${SHARED} attribute float boxy; uniform vec3 sun;\n${shader.vertexShader}`.replace(
        '#include <project_vertex>',
        `$&${VERTEX}`,
      );
    shader.fragmentShader = `${SHARED}${HELPERS}${shader.fragmentShader}`.replace(
      '#include <color_fragment>',
      `$&\n${FINISHES[finish]}`,
    );
  };
  return material;
}
