// What a patch hands to its pixels: the ground under each, in metres from the stamp's anchor, and the stamp's values.
layout(location = 0) PATCH vec3 ground;
layout(location = 1) flat PATCH vec4 value0;
layout(location = 2) flat PATCH vec4 value1;
layout(location = 3) flat PATCH vec4 value2;
layout(location = 4) flat PATCH vec4 value3;
layout(location = 5) flat PATCH vec4 value4;
