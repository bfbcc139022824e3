package dev.vestige.rhi.testing.conformance;

import dev.vestige.rhi.device.Capability;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method of a {@link Cases} subclass as one case of the suite. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Case {
    /** What the device must have; the case is aborted otherwise. */
    Capability[] needs() default {};
}
