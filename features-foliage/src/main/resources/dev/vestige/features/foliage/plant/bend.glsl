// Turns a plant about its root. PLANT_PUSH and PLANT_WIND say whether the view has a field and a wind.
//   plantSettings  the angle of a full push, the randomness, and the pixels that a metre counts for

vec3 plantTurned(vec3 v, vec3 axis, float cosine, float sine) {
    return v * cosine + cross(axis, v) * sine + axis * (dot(axis, v) * (1.0 - cosine));
}

// From a Pade fit of the half angle's tangent: right to 0.0003 up to a right angle, and always of unit length.
vec2 plantCosineAndSine(float angle) {
    float rise = angle * (60.0 - angle * angle);
    float run = 120.0 - 12.0 * angle * angle;
    return vec2(run * run - rise * rise, 2.0 * rise * run) / (run * run + rise * rise);
}

// The phases, in radians, are the plant's own random part.
void plantBend(inout Vertex vertex, float flexibility, vec2 phases) {
#if defined(PLANT_PUSH) || defined(PLANT_WIND)
    vec2 lean = vec2(0.0);
#ifdef PLANT_PUSH
    vec2 push = fieldPush(vertex.origin).xz;
    vec2 own = (abs(phases) * (2.0 / 3.14159265) - 1.0) * plantSettings.y;
    // This turns the push by up to 45 degrees either way, and takes up to a third from it.
    vec2 stray = normalize(vec2(1.0, own.x)) * (1.0 - abs(own.y) / 3.0);
    lean += (push * stray.x + vec2(-push.y, push.x) * stray.y) * plantSettings.x;
#endif
#ifdef PLANT_WIND
    lean += windLean(vertex.origin, phases);
#endif
    float wanted = length(lean);
    vec3 axis = vec3(lean.y, 0.0, -lean.x) / max(wanted, 1e-12);
    // Flat on the ground is as far as it goes.
    vec2 turn = plantCosineAndSine(min(wanted, 1.57) * flexibility);
    vec3 fromRoot = vertex.position - vertex.origin;
    vertex.position += plantTurned(fromRoot, axis, turn.x, turn.y) - fromRoot;
    vertex.normal = plantTurned(vertex.normal, axis, turn.x, turn.y);
#endif
}
