package dev.vestige.rhi.pass;

/** What an attachment holds when its pass begins. */
public enum Load {
    /** The pass's clear value. */
    CLEAR,
    /** What was stored before, which a tile-based GPU must read from memory. */
    KEEP,
    /** Anything: the pass writes every pixel that it reads or stores. */
    DISCARD
}
