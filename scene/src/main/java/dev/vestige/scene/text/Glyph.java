package dev.vestige.scene.text;

import dev.vestige.scene.material.Image;

/**
 * Where a font keeps a glyph: a rectangle of white pixels, whose alpha is the coverage.
 *
 * @param page the image that holds it
 * @param x its first column there
 * @param y its first row there
 * @param width its number of columns
 * @param height its number of rows
 * @param left pixels from the pen rightwards to its first column
 * @param top pixels from the baseline down to its first row
 */
public record Glyph(Image page, int x, int y, int width, int height, int left, int top) {}
