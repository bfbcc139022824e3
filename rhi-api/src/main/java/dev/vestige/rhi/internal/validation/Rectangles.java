package dev.vestige.rhi.internal.validation;

/** Whether rectangles lie inside images. */
final class Rectangles {
    private Rectangles() {}

    /** Whether a rectangle, which may be empty, lies inside an image. No sum in it can overflow. */
    static boolean fit(int x, int y, int width, int height, int imageWidth, int imageHeight) {
        return (x | y | width | height) >= 0 && width <= imageWidth - x && height <= imageHeight - y;
    }
}
