package dev.vestige.rhi.gl.core.internal.context;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Finds the EGL displays that need no window system. They stay initialised: all of a process's users share them. */
final class EglDisplays {
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int DEVICE = 0x322C;
    private static final int MAX_DEVICES = 16;

    private EglDisplays() {}

    /** The first display on a GPU, of the surfaceless platform and then of each device, or else a software one. */
    static synchronized long best() {
        String extensions = String.valueOf(EGL10.eglQueryString(EGL10.EGL_NO_DISPLAY, EGL10.EGL_EXTENSIONS));
        long best = extensions.contains("EGL_MESA_platform_surfaceless") ? initialise(PLATFORM_SURFACELESS, 0) : 0;
        boolean hasDevices = extensions.contains("EGL_EXT_platform_device");
        if (hasDevices && (best == 0 || isSoftware(deviceOf(best)))) {
            for (long device : devices()) {
                long display = best == 0 || !isSoftware(device) ? initialise(PLATFORM_DEVICE, device) : 0;
                if (display != 0 && !isSoftware(deviceOf(display))) {
                    return display;
                }
                best = best == 0 ? display : best;
            }
        }
        if (best == 0) {
            throw new IllegalStateException("EGL has no surfaceless or device display that initialises");
        }
        return best;
    }

    private static long initialise(int platform, long device) {
        long display = JNI.callPPP(platform, device, 0L, function("eglGetPlatformDisplayEXT"));
        return display != 0 && EGL10.neglInitialize(display, 0, 0) != 0 ? display : 0;
    }

    private static long[] devices() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.callocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            JNI.callPPI(MAX_DEVICES, found.address(), MemoryUtil.memAddress(count), function("eglQueryDevicesEXT"));
            long[] devices = new long[count.get(0)];
            found.get(devices);
            return devices;
        }
    }

    private static long deviceOf(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer device = stack.callocPointer(1);
            JNI.callPPI(display, DEVICE, device.address(), function("eglQueryDisplayAttribEXT"));
            return device.get(0);
        }
    }

    private static boolean isSoftware(long device) {
        long extensions = JNI.callPP(device, EGL10.EGL_EXTENSIONS, function("eglQueryDeviceStringEXT"));
        return extensions == 0 || MemoryUtil.memASCII(extensions).contains("EGL_MESA_device_software");
    }

    private static long function(String name) {
        return EGL10.eglGetProcAddress(name);
    }
}
