#version 100
attribute vec3 position; // z is how many screen pixels a texel covers
attribute vec2 texcoord; // in texels
attribute vec4 colour;
attribute vec4 shape;    // the place within an oval, and its size: 0 for none, negative for a ring
uniform vec2 Target;     // its size, with a negative height if its first row is at the bottom
varying vec3 texel;
varying vec4 paint;
varying vec4 oval;
void main() {
    gl_Position = vec4(2.0 * position.xy / Target - sign(Target), 0.0, 1.0);
    texel = vec3(texcoord, position.z);
    paint = colour / 255.0;
    oval = shape;
}
