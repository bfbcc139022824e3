package dev.vestige.scene;

/** A number that moves evenly to a target. */
final class Fade {
    private float from;
    private float to;
    private float seconds;
    private double elapsed;

    Fade(float value) {
        to = value;
    }

    /** Sets off from the present value. */
    void start(float target, float duration) {
        from = value();
        to = target;
        seconds = duration;
        elapsed = 0;
    }

    boolean isDone() {
        return elapsed >= seconds;
    }

    float value() {
        return isDone() ? to : (float) (from + (to - from) * (elapsed / seconds));
    }

    /** Lets time pass, and returns whether it was under way. */
    boolean advance(double by) {
        if (isDone()) return false;
        elapsed += by;
        return true;
    }
}
