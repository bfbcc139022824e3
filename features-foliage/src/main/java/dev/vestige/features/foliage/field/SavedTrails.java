package dev.vestige.features.foliage.field;

import java.nio.ByteBuffer;
import java.util.List;

/** A scene's trails between one renderer and the next: the atlas's texels, and what gives them their place and time. */
record SavedTrails(List<Window> windows, Clock clock, int width, int height, ByteBuffer texels) {}
