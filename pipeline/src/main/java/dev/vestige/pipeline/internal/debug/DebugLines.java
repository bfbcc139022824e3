package dev.vestige.pipeline.internal.debug;

/**
 * A scene's component: the lines that wait for its next frame.
 *
 * @param tested those that surfaces hide
 * @param onTop those that nothing hides
 */
public record DebugLines(LineList tested, LineList onTop) {}
