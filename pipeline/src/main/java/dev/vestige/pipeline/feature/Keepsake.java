package dev.vestige.pipeline.feature;

/** What an effect {@linkplain Effect#handOver hands over}: something that only the device holds, and that must not be lost. */
public interface Keepsake extends AutoCloseable {
    /**
     * Copies it into the scene, for a renderer on any device to go on from. A renderer that is being closed calls this,
     * outside any pass, and then {@link #close}. It may wait for the device.
     */
    void saveToScene();

    /** Releases what it has on the device. */
    @Override
    void close();
}
