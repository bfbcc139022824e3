package dev.vestige.rhi.gl.core.internal.host;

import static dev.vestige.rhi.gl.core.internal.host.HostCalls.NO_INDEX;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.JNI;

/** A list of GL state, each piece with the queries that read it and the call that writes it back. Using it allocates nothing. */
final class Ledger {
    private final HostCalls calls;
    private final List<Runnable> saves = new ArrayList<>();
    private final List<Runnable> resets = new ArrayList<>();
    private final List<Runnable> restores = new ArrayList<>();

    /** A call whose last arguments are a piece of state. */
    final class Call {
        private final long function;
        private final int[] leading;
        private int index = NO_INDEX;

        private Call(String function, int[] leading) {
            this.function = calls.function(function);
            this.leading = leading;
        }

        /** Makes the queries indexed ones, by the call's first argument. */
        Call indexed() {
            index = leading[0];
            return this;
        }

        /** Keeps one argument for each query. */
        Call keeps(int... queries) {
            int[] arguments = Arrays.copyOf(leading, leading.length + queries.length);
            saves.add(() -> {
                for (int i = 0; i < queries.length; i++) {
                    calls.integers(queries[i], index, arguments, leading.length + i, 1);
                }
            });
            restores.add(() -> HostCalls.call(function, arguments));
            return this;
        }

        /** Keeps the four arguments that one query gives. */
        void keepsFour(int query) {
            int[] arguments = Arrays.copyOf(leading, leading.length + 4);
            saves.add(() -> calls.integers(query, index, arguments, leading.length, 4));
            restores.add(() -> HostCalls.call(function, arguments));
        }

        /** States the arguments that the device relies on, and never sends itself. */
        void needs(int... values) {
            int[] arguments = Arrays.copyOf(leading, leading.length + values.length);
            System.arraycopy(values, 0, arguments, leading.length, values.length);
            resets.add(() -> HostCalls.call(function, arguments));
        }
    }

    Ledger(HostCalls calls) {
        this.calls = calls;
    }

    Call call(String function, int... leading) {
        return new Call(function, leading);
    }

    /** Keeps a capability, and sets it as the device needs. */
    void capability(int name, boolean needed) {
        long isEnabled = calls.function("glIsEnabled");
        long enable = calls.function("glEnable");
        long disable = calls.function("glDisable");
        boolean[] on = {false};
        keep(() -> on[0] = JNI.callZ(name, isEnabled), () -> JNI.callV(name, on[0] ? enable : disable));
        reset(() -> JNI.callV(name, needed ? enable : disable));
    }

    /** Keeps a capability at one index. The suffix is that of the extension which has the calls. */
    void capability(int name, int index, String suffix) {
        long isEnabled = calls.function("glIsEnabledi" + suffix);
        long enable = calls.function("glEnablei" + suffix);
        long disable = calls.function("glDisablei" + suffix);
        boolean[] on = {false};
        keep(() -> on[0] = JNI.callZ(name, index, isEnabled), () -> JNI.callV(name, index, on[0] ? enable : disable));
    }

    /** Keeps a piece that no table can describe. */
    void keep(Runnable save, Runnable restore) {
        saves.add(save);
        restores.add(restore);
    }

    /** Adds a step that runs once everything has been read. */
    void reset(Runnable step) {
        resets.add(step);
    }

    void save() {
        run(saves);
        run(resets);
    }

    /** Writes the pieces back in the order that they were listed in. */
    void restore() {
        run(restores);
    }

    private static void run(List<Runnable> steps) {
        for (int i = 0; i < steps.size(); i++) steps.get(i).run();
    }
}
