package dev.vestige.rhi.testing.junit;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test method once on each of {@link TestDevices#backends()}. The method takes one of two parameters:
 *
 * <ul>
 *   <li>a {@link Device}, which is shared with other tests. The test closes what it creates, but not the device, and fails
 *       if the driver complains of its commands. A device on which a test failed is replaced.
 *   <li>{@link DeviceOptions} that name the backend, to open devices of its own. The shared ones are closed first.
 * </ul>
 *
 * <p>A backend that cannot open fails the test on Linux, and skips it elsewhere. Such tests run on one thread.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(BackendExtension.class)
public @interface OnEachBackend {
    /** How closely the device checks the test. */
    Validation validation() default Validation.FULL;

    /** Capabilities to hide, to force their fallbacks. */
    Capability[] without() default {};
}
