package dev.vestige.pipeline.graph;

import dev.vestige.rhi.device.Commands;

/** Draws that a stage makes through the RHI. */
@FunctionalInterface
public interface Drawing {
    /** Gets pipelines for the pass that the stage ended up in. It is called again whenever the frame is declared anew. */
    Recorder prepare(StageContext stage);

    /** Records the draws, in every frame. */
    @FunctionalInterface
    interface Recorder {
        /** Records inside the pass. Sets 0 and 1 are bound and must stay so; sets 2 and 3 are free. */
        void record(Commands commands);
    }
}
