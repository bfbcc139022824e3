/** Makes the package that the descriptor exports exist. */
package org.joml;

final class Exported {}
