// What a view's three textures of stains hold. The capitals come from Java.
//
//   stain-color   colour and coverage, premultiplied
//   stain-relief  the slope along x and z, and the wetness (negative if it never dries), premultiplied
//   stain-ledger  the greatest of: the top, the bottom negated, the tick of birth, and the tick of being dry
//
// Their top rows hold no pages. There, the ledger has the table that says where each page is.
const float STAIN_ZERO = 128.0 / 255.0;
const vec3 STAIN_RELIEF_SCALE = vec3(0.5, 0.5, 1.0) * (127.0 / 255.0);
