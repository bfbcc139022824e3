package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.internal.resident.Finish;
import dev.vestige.pipeline.internal.resident.MeshLayout;
import dev.vestige.pipeline.internal.resident.TexelHeap;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.MapSlot;
import dev.vestige.scene.material.MaterialShader.Function;
import dev.vestige.scene.material.Shading;
import dev.vestige.scene.material.Sides;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Topology;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The macros that leave, of {@code surface.vert} and {@code surface.frag}, only what one variant needs in one pass. */
final class SurfaceMacros {
    static final int INSTANCE_LOCATION = MeshLayout.END_LOCATION;

    /** The varyings of {@code varyings.glsl} where hooks run, besides those of maps and fog. */
    private static final int FIXED_VARYINGS = 8;

    private final Variant variant;
    private final MaterialGlsl own;
    private final Map<String, String> macros = new TreeMap<>();
    private final Set<Integer> locations = new HashSet<>();

    SurfaceMacros(Variant variant, GeometryPass pass, Set<String> running, MaterialGlsl own) {
        this.variant = variant;
        this.own = own;
        Finish finish = variant.finish;
        boolean colored = pass != GeometryPass.DEPTH;
        boolean masked = variant.alpha() == AlphaMode.MASK;
        boolean vertexHooks = hasHook(MaterialHook.Kind.VERTEX, running) || own.runsInVertex();
        boolean surfaceHooks = hasHook(MaterialHook.Kind.SURFACE, running) || own.runsInFragment();
        // Lighting of its own gets all that the fullest built-in kind does.
        Shading shading = own.runs(Function.LIGHTING) ? Shading.PBR : finish.shading();
        boolean showsNormal = colored && variant.show == Show.NORMAL;
        boolean shines = colored && variant.show == Show.LIT && shading != Shading.UNLIT;
        // Points and lines without normals have no side to light, so glTF shows their base and emissive colours.
        boolean hasNormal = variant.mesh.has(Attribute.NORMAL) || variant.mesh.topology() == Topology.TRIANGLES;
        boolean lit = shines && hasNormal;
        boolean shaded = hasNormal && (lit || showsNormal || surfaceHooks);
        boolean pbr = lit && shading == Shading.PBR;

        flag("SHADED", shaded);
        flag("PBR", pbr);
        flag("LAMBERT", lit && !pbr);
        flag("SHOW_NORMAL", showsNormal);
        flag("MASKED", masked);
        flag("BLEND_AS_MASK", masked && finish.alpha() == AlphaMode.BLEND);
        flag(finish.blending() + "_BLENDING", pass.blends());
        flag("SOFT", pass.blends() && variant.isSoft());
        flag("DOUBLE_SIDED", shaded && finish.sides() != Sides.FRONT);
        flag("EMISSIVE", shines && finish.emissive());
        flag("SURFACE_HOOKS", surfaceHooks);
        flag("MATERIAL_GLSL", own.isUsed());
        flag("MATERIAL_PIXELS", own.runsInFragment());
        flag("MATERIAL_LIGHTING", own.runs(Function.LIGHTING));
        flag("MATERIAL_FOG", own.runs(Function.FOG));
        flag("POINTS", variant.mesh.topology() == Topology.POINTS);

        boolean painted = masked || own.runsInFragment() || (colored && (!showsNormal || pass.blends()));
        map(MapSlot.BASE_COLOR, painted);
        map(MapSlot.METALLIC_ROUGHNESS, pbr);
        map(MapSlot.NORMAL, shaded && variant.mesh.topology() == Topology.TRIANGLES);
        map(MapSlot.OCCLUSION, lit);
        map(MapSlot.EMISSIVE, shines && finish.emissive());
        macros.put("MAP_COUNT", "" + finish.maps().size());
        macros.put("FIRST_HOOK_VARYING", "" + builtInVaryings());
        macros.put("VALUE_TEXELS", finish.shader().valueCount() / 4 + "u");

        boolean mapped = !finish.maps().isEmpty() && (colored || painted);
        attribute(Attribute.POSITION, true);
        attribute(Attribute.NORMAL, shaded || vertexHooks);
        attribute(Attribute.TANGENT, macros.containsKey("NORMAL_MAP") && macros.containsKey("NORMALS"));
        attribute(Attribute.UV0, mapped || vertexHooks || surfaceHooks);
        attribute(Attribute.UV1, mapped);
        attribute(Attribute.COLOR, painted);
        skin();
        macros.put("INSTANCE_LOCATION", "" + INSTANCE_LOCATION);
        macros.put("HOOK_TEXELS", "" + variant.hookTexels());
        macros.put("RECORDS_WIDTH", "" + TexelHeap.WIDTH);
    }

    Map<String, String> macros() {
        return macros;
    }

    /** How many varyings come before those of hooks and of the material's own GLSL, whether the scene has fog or not. */
    int builtInVaryings() {
        return FIXED_VARYINGS + variant.finish.maps().size() / 2 + (variant.alpha() == AlphaMode.BLEND ? 1 : 0);
    }

    /** The mesh's vertex buffer, with the inputs that the shader reads. */
    VertexLayout vertexLayout() {
        return variant.mesh.vertexLayout(locations, own.attributeLocations());
    }

    private boolean hasHook(MaterialHook.Kind kind, Set<String> running) {
        for (MaterialHook hook : variant.hooks) {
            if (hook.kind() == kind && running.contains(hook.name())) {
                return true;
            }
        }
        return false;
    }

    private void flag(String macro, boolean set) {
        if (set) {
            macros.put(macro, "1");
        }
    }

    private void map(MapSlot slot, boolean wanted) {
        int binding = variant.finish.maps().indexOf(slot);
        if (wanted && binding >= 0) {
            macros.put(slot + "_MAP", "" + binding);
        }
    }

    private void attribute(Attribute attribute, boolean wanted) {
        if (!wanted || !variant.mesh.has(attribute)) {
            return;
        }
        macros.put(attribute + "S", "" + attribute.ordinal());
        locations.add(attribute.ordinal());
        int plane = variant.mesh.morphed().indexOf(attribute);
        if (plane >= 0) {
            flag("MORPHED", true);
            macros.put("MORPHED_" + attribute + "S", plane + "u");
        }
    }

    private void skin() {
        if (variant.skinned) {
            macros.put("SKINNED", "" + MeshLayout.JOINTS_LOCATION);
            flag("EIGHT_JOINTS", variant.mesh.influences() == 8);
            for (int location = MeshLayout.JOINTS_LOCATION; location < MeshLayout.END_LOCATION; location++) {
                locations.add(location);
            }
        }
    }
}
