// Sharp bilinear: texels are flat, and blend only across the one screen pixel at their edge.
precision highp float;
uniform sampler2D Texture;
uniform vec2 Size;
varying vec3 texel;
varying vec4 paint;
varying vec4 oval;
void main() {
    vec2 seam = floor(texel.xy + 0.5);
    vec2 at = seam + clamp((texel.xy - seam) * texel.z, -0.5, 0.5);
    gl_FragColor = texture2D(Texture, at / Size);
#ifdef CANVAS
    gl_FragColor *= paint;
    vec2 size = abs(oval.zw);
    vec2 offset = 2.0 * floor(oval.xy) + 1.0 - size;
    vec4 reach = offset.xyxy / max(vec4(size, size - 2.0), 0.01);
    bool is_hollow = oval.z < 0.0 && dot(reach.zw, reach.zw) <= 1.0;
    if (oval.w > 0.5 && (is_hollow || dot(reach.xy, reach.xy) > 1.0)) gl_FragColor.a = 0.0;
#endif
}
