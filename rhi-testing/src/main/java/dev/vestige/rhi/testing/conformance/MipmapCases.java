package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.bytes;
import static dev.vestige.rhi.testing.conformance.Bytes.shorts;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;

import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.ColorWrite;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureRegion;
import dev.vestige.rhi.resource.TextureShape;
import java.nio.ByteBuffer;

/** Generating mipmaps. */
final class MipmapCases extends Cases {

    MipmapCases(Rig rig) {
        super(rig);
    }

    @Case
    void averagesEachSquareOfFourUpright() {
        Texture texture = generated(flat(Format.RGBA8, 4, 4), "RRGG RRGG BBKK BBKK");
        expect(texture, 0, 0, "RRGG RRGG BBKK BBKK");
        expect(texture, 1, 0, "RG BK");
        expectTexel(texture, 2, 0, bytes(64, 64, 64, 255));
    }

    @Case
    void averagesSrgbInLinearLight() {
        // Half of white is 188 when encoded; alpha is never encoded.
        expectTexel(generated(flat(Format.RGBA8_SRGB, 2, 2), "W. .W"), 1, 0, bytes(188, 188, 188, 128));
    }

    @Case
    void goesOnAfterOneSideReachesOneTexel() {
        Texture texture = generated(flat(Format.RGBA8, 4, 1), "RRGG");
        expect(texture, 1, 0, "RG");
        expectTexel(texture, 2, 0, bytes(128, 128, 0, 255));
    }

    @Case
    void fillsTheLevelsOfOddSizes() {
        Texture texture = generated(flat(Format.RGBA8, 5, 3), "GGGGG GGGGG GGGGG");
        expect(texture, 1, 0, "GG");
        expect(texture, 2, 0, "G");
    }

    @Case
    void leavesATextureOfOneLevelAlone() {
        Texture texture = texture("RG BW");
        commands.generateMipmaps(texture);
        expect(texture, "RG BW");
    }

    @Case
    void treatsEachLayerOfAnArrayAlone() {
        Texture array = generated(flat(Format.RGBA8, 2, 2).withShape(TextureShape.ARRAY, 2), "RR RR", "GG BB");
        expect(array, 1, 0, "R");
        expectTexel(array, 1, 1, bytes(0, 128, 128, 255));
    }

    @Case
    void treatsEachFaceOfACubeAlone() {
        Texture cube = generated(
                flat(Format.RGBA8, 2, 2).withShape(TextureShape.CUBE, 6),
                "RR RR",
                "GG GG",
                "BB BB",
                "YY YY",
                "WW WW",
                "KK KK");
        for (int face = 0; face < 6; face++) {
            expect(cube, 1, face, "RGBYWK".substring(face, face + 1));
        }
    }

    @Case
    void halvesAVolumesSlicesToo() {
        Texture volume = generated(
                flat(Format.RGBA8, 2, 2).withShape(TextureShape.VOLUME, 4), "RR RR", "GG GG", "BB BB", "BB BB");
        expectTexel(volume, 1, 0, bytes(128, 128, 0, 255));
        expect(volume, 1, 1, "B");
        expectTexel(volume, 2, 0, bytes(64, 64, 128, 255));
    }

    @Case
    void keepsFloatsBeyondOne() {
        need(Format.R16F, FormatSupport.RENDER);
        need(Format.R16F, FormatSupport.FILTER);
        // 2, 4, 8 and 10, whose mean is 6.
        Texture texture = texture(flat(Format.R16F, 2, 2).withAllMipLevels(), shorts(0x4000, 0x4400, 0x4800, 0x4900));
        commands.generateMipmaps(texture);
        expect(read(texture, TextureRegion.of(texture, 1, 0)), shorts(0x4600));
    }

    @Case
    void startsFromWhatAPassDrewWhateverStateItLeft() {
        Texture texture = texture(drawable(Format.RGBA8, 4, 4).withAllMipLevels());
        begin(cleared(texture));
        use(quads());
        fill(GREEN);
        use(quads().colorWrite(ColorWrite.NONE).cull(Cull.FRONT).blend(Blend.ADDITIVE));
        commands.setScissor(0, 0, 1, 1);
        fill(RED);
        end();
        commands.generateMipmaps(texture);
        sample(sampled(texture), 0.75, 0.75, 1).assertNear(GREEN, 0, "level 1");
    }

    private Texture generated(TextureDescriptor descriptor, String... layers) {
        Texture texture = texture(descriptor.withAllMipLevels());
        for (int layer = 0; layer < layers.length; layer++) {
            write(texture, 0, layer, layers[layer]);
        }
        commands.generateMipmaps(texture);
        return texture;
    }

    private void expectTexel(Texture texture, int mip, int layer, ByteBuffer expected) {
        Bytes.assertNear(
                expected, read(texture, TextureRegion.of(texture, mip, layer)), 1, "level " + mip + ", layer " + layer);
    }
}
