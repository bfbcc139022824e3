package dev.vestige.rhi.pipeline;

import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.resource.BindGroupLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link RenderPipeline}. The fragment shader writes every colour attachment of its subpass.
 *
 * @param label the name for messages
 * @param vertex the vertex shader; clip space has Y up and depth from 0 to 1
 * @param fragment the fragment shader; {@code gl_FragCoord} starts at the top left
 * @param pass the passes that it draws in
 * @param subpass which of their subpasses
 * @param vertexLayouts the vertex buffer at each slot
 * @param groups the bind group at each GLSL {@code set}; an empty layout needs no group
 * @param pushConstantBytes the size of the push constant block, a multiple of 4 up to 128
 * @param primitive what a draw makes of its vertices
 * @param cull which triangles are dropped
 * @param front which triangles face the viewer
 * @param depth the depth test
 * @param stencil the stencil test, or null for none
 * @param blend how every colour attachment is blended, or null to replace what it holds
 * @param colorWrite which channels change
 */
public record RenderPipelineDescriptor(
        String label,
        ShaderSource vertex,
        ShaderSource fragment,
        PassLayout pass,
        int subpass,
        List<VertexLayout> vertexLayouts,
        List<BindGroupLayout> groups,
        int pushConstantBytes,
        Primitive primitive,
        Cull cull,
        Winding front,
        DepthState depth,
        @Nullable StencilState stencil,
        @Nullable Blend blend,
        ColorWrite colorWrite) {
    /** Copies the lists. */
    public RenderPipelineDescriptor {
        vertexLayouts = List.copyOf(vertexLayouts);
        groups = List.copyOf(groups);
    }

    /** Starts from triangles in subpass 0, with no inputs, culling, depth test or blending. */
    public static Builder builder(String label, ShaderSource vertex, ShaderSource fragment, PassLayout pass) {
        return new Builder(label, vertex, fragment, pass);
    }

    /** A copy that culls other faces. */
    public RenderPipelineDescriptor withCull(Cull faces) {
        return new RenderPipelineDescriptor(
                label,
                vertex,
                fragment,
                pass,
                subpass,
                vertexLayouts,
                groups,
                pushConstantBytes,
                primitive,
                faces,
                front,
                depth,
                stencil,
                blend,
                colorWrite);
    }

    /** Gathers the parts of a descriptor, under the same names. */
    public static final class Builder {
        private final String label;
        private final ShaderSource vertex;
        private final ShaderSource fragment;
        private final PassLayout pass;
        private int subpass;
        private List<VertexLayout> vertexLayouts = List.of();
        private List<BindGroupLayout> groups = List.of();
        private int pushConstantBytes;
        private Primitive primitive = Primitive.TRIANGLES;
        private Cull cull = Cull.NONE;
        private Winding front = Winding.COUNTER_CLOCKWISE;
        private DepthState depth = DepthState.OFF;
        private @Nullable StencilState stencil;
        private @Nullable Blend blend;
        private ColorWrite colorWrite = ColorWrite.ALL;

        private Builder(String label, ShaderSource vertex, ShaderSource fragment, PassLayout pass) {
            this.label = label;
            this.vertex = vertex;
            this.fragment = fragment;
            this.pass = pass;
        }

        /** Sets the subpass that it draws in. */
        public Builder subpass(int subpass) {
            this.subpass = subpass;
            return this;
        }

        /** Sets the vertex buffers, from slot 0. */
        public Builder vertexLayouts(VertexLayout... layouts) {
            vertexLayouts = List.of(layouts);
            return this;
        }

        /** Sets the bind groups, from set 0. */
        public Builder groups(BindGroupLayout... layouts) {
            groups = List.of(layouts);
            return this;
        }

        /** Sets the size of the push constant block. */
        public Builder pushConstantBytes(int bytes) {
            pushConstantBytes = bytes;
            return this;
        }

        /** Sets what a draw makes of its vertices. */
        public Builder primitive(Primitive primitive) {
            this.primitive = primitive;
            return this;
        }

        /** Sets which triangles are dropped. */
        public Builder cull(Cull cull) {
            this.cull = cull;
            return this;
        }

        /** Sets which triangles face the viewer. */
        public Builder front(Winding front) {
            this.front = front;
            return this;
        }

        /** Sets the depth test. */
        public Builder depth(DepthState depth) {
            this.depth = depth;
            return this;
        }

        /** Sets the stencil test, or none. */
        public Builder stencil(@Nullable StencilState stencil) {
            this.stencil = stencil;
            return this;
        }

        /** Sets the blending, or none. */
        public Builder blend(@Nullable Blend blend) {
            this.blend = blend;
            return this;
        }

        /** Sets which channels change. */
        public Builder colorWrite(ColorWrite colorWrite) {
            this.colorWrite = colorWrite;
            return this;
        }

        /** The descriptor as it now stands. */
        public RenderPipelineDescriptor build() {
            return new RenderPipelineDescriptor(
                    label,
                    vertex,
                    fragment,
                    pass,
                    subpass,
                    vertexLayouts,
                    groups,
                    pushConstantBytes,
                    primitive,
                    cull,
                    front,
                    depth,
                    stencil,
                    blend,
                    colorWrite);
        }
    }
}
