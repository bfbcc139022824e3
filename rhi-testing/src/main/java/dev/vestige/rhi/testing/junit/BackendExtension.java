package dev.vestige.rhi.testing.junit;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.DeviceOptions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns an {@link OnEachBackend} method into one test for each backend. That annotation registers it. */
public final class BackendExtension implements TestTemplateInvocationContextProvider {
    /** For JUnit to call. */
    public BackendExtension() {}

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), OnEachBackend.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        // JUnit closes what its root store holds when the run ends.
        AutoCloseable closer = TestDevices::closeShared;
        context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(BackendExtension.class, closer);
        OnEachBackend settings = AnnotationSupport.findAnnotation(context.getTestMethod(), OnEachBackend.class)
                .orElseThrow();
        DeviceOptions options =
                DeviceOptions.DEFAULT.withValidation(settings.validation()).without(settings.without());
        return TestDevices.backends().stream().map(backend -> new Invocation(backend, options.withBackend(backend)));
    }

    private static final class Invocation
            implements TestTemplateInvocationContext, ParameterResolver, AfterEachCallback {
        private final String backend;
        private final DeviceOptions options;
        private @Nullable Device device;

        Invocation(String backend, DeviceOptions options) {
            this.backend = backend;
            this.options = options;
        }

        @Override
        public String getDisplayName(int invocationIndex) {
            return backend;
        }

        @Override
        public List<Extension> getAdditionalExtensions() {
            return List.of(this);
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            Class<?> type = parameter.getParameter().getType();
            return type == Device.class || type == DeviceOptions.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            if (parameter.getParameter().getType() == DeviceOptions.class) {
                TestDevices.closeShared();
                return options;
            }
            device = TestDevices.shared(backend, options);
            return device;
        }

        @Override
        public void afterEach(ExtensionContext context) {
            if (device == null) {
                return;
            }
            Throwable failure = context.getExecutionException().orElse(null);
            if (failure != null) {
                TestDevices.discard(backend, failure);
                return;
            }
            try {
                device.waitIdle();
            } catch (RuntimeException e) {
                TestDevices.discard(backend, e);
                throw e;
            }
        }
    }
}
