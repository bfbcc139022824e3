package dev.vestige.rhi.testing.conformance;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.testing.junit.TestDevices;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.TestAbortedException;

/** The conformance suite, as JUnit dynamic tests. */
public final class Conformance {
    private static final List<Class<? extends Cases>> SUBJECTS = List.of(
            BufferCases.class,
            TextureCases.class,
            ConventionCases.class,
            PrimitiveCases.class,
            VertexCases.class,
            BindingCases.class,
            InstancedPushCases.class,
            FormatCases.class,
            SamplerCases.class,
            MipmapCases.class,
            BlendCases.class,
            DepthCases.class,
            StencilCases.class,
            PassCases.class,
            SubpassCases.class,
            MultisampleCases.class,
            OrderCases.class,
            LifetimeCases.class,
            ComputeCases.class,
            ShaderCases.class,
            DeviceCases.class);

    private Conformance() {}

    /**
     * Every case, for a {@code @TestFactory} method to return. The cases run on a device with these options, which is opened
     * as {@link TestDevices#open} does and closed with the stream. Validation is raised to at least {@link Validation#FULL}.
     *
     * <p>A case is named like {@code BlendCases.addsInLinearLight}. The {@code vestige.cases} property keeps only those whose
     * name contains its value.
     *
     * @throws IllegalArgumentException if the property leaves no case
     */
    public static Stream<DynamicTest> cases(DeviceOptions options) {
        String wanted = System.getProperty("vestige.cases", "");
        List<Method> methods = SUBJECTS.stream()
                .flatMap(subject ->
                        Arrays.stream(subject.getDeclaredMethods()).sorted(Comparator.comparing(Method::getName)))
                .filter(method ->
                        method.isAnnotationPresent(Case.class) && name(method).contains(wanted))
                .toList();
        if (methods.isEmpty()) {
            throw new IllegalArgumentException("vestige.cases is '" + wanted + "', which no case's name contains");
        }
        Rig rig = new Rig(
                options.validation() == Validation.ESSENTIAL ? options.withValidation(Validation.FULL) : options);
        return methods.stream()
                .map(method -> DynamicTest.dynamicTest(name(method), () -> run(method, rig)))
                .onClose(rig::close);
    }

    private static String name(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    private static void run(Method method, Rig rig) {
        Device device = rig.device();
        for (Capability capability : method.getAnnotation(Case.class).needs()) {
            assumeTrue(device.capabilities().has(capability), () -> name(method) + " needs " + capability);
        }
        try {
            method.invoke(
                    method.getDeclaringClass().getDeclaredConstructor(Rig.class).newInstance(rig));
            rig.finishCase();
        } catch (ReflectiveOperationException | RuntimeException e) {
            Throwable cause = e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
            if (cause instanceof TestAbortedException aborted) {
                rig.finishCase();
                throw aborted;
            }
            // Build tools number dynamic tests rather than name them, so the message says which this is.
            AssertionError failure =
                    new AssertionError(name(method) + " on " + rig.options().backend() + ": " + cause, cause);
            // The case may have stopped inside a pass: the next one gets a new device.
            try {
                rig.close();
            } catch (RuntimeException closing) {
                failure.addSuppressed(closing);
            }
            throw failure;
        }
    }
}
