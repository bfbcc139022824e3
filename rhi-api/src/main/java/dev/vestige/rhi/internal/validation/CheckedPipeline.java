package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What both kinds of pipeline ask of the bound state. */
abstract class CheckedPipeline<R extends Resource, D> extends Checked<R, D> {
    static final String KIND = "pipeline";

    /** The interned layout at each set, or null where the layout is empty and so needs no group. */
    final @Nullable Object[] layouts;

    final int pushConstantBytes;

    CheckedPipeline(
            Guard guard, R raw, String label, D descriptor, List<BindGroupLayout> groups, int pushConstantBytes) {
        super(guard, raw, KIND, label, descriptor);
        this.pushConstantBytes = pushConstantBytes;
        layouts = new Object[groups.size()];
        for (int set = 0; set < layouts.length; set++) {
            layouts[set] = groups.get(set).types().isEmpty() ? null : guard.intern(groups.get(set));
        }
    }
}
