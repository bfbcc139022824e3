package dev.vestige.integration.field;

import dev.vestige.rhi.testing.picture.Picture;

/** What {@code fieldPush} gave over a square of the world. */
record Pushes(Picture picture, double middleX, double middleZ, double side) {
    static final int SIZE = 160;

    double x(double x, double z) {
        return (channel(x, z, 0) - 127) / 127.0;
    }

    double z(double x, double z) {
        return (channel(x, z, 1) - 127) / 127.0;
    }

    double strength(double x, double z) {
        return channel(x, z, 2) / 255.0;
    }

    private int channel(double x, double z, int channel) {
        int column = (int) Math.round(SIZE * ((x - middleX) / side + 0.5));
        int row = (int) Math.round(SIZE * ((z - middleZ) / side + 0.5));
        return picture.rgba(column, row) >>> (24 - 8 * channel) & 0xFF;
    }

    private double strengthOf(int sample) {
        return (picture.rgba(sample % SIZE, sample / SIZE) >>> 8 & 0xFF) / 255.0;
    }

    double strongest() {
        double most = 0;
        for (int i = 0; i < SIZE * SIZE; i++) most = Math.max(most, strengthOf(i));
        return most;
    }

    /** The square metres that are pressed, each counted by its strength. */
    double area() {
        double sum = 0;
        for (int i = 0; i < SIZE * SIZE; i++) sum += strengthOf(i);
        return sum * side * side / (SIZE * SIZE);
    }

    /** The largest difference in strength. */
    double distanceTo(Pushes other) {
        double most = 0;
        for (int i = 0; i < SIZE * SIZE; i++) most = Math.max(most, Math.abs(strengthOf(i) - other.strengthOf(i)));
        return most;
    }
}
