package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.counting;
import static dev.vestige.rhi.testing.conformance.Bytes.ints;
import static dev.vestige.rhi.testing.conformance.Bytes.shorts;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Counter;
import dev.vestige.rhi.device.DeviceLostException;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.device.Readback;
import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.IndexFormat;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferDescriptor;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.SamplerDescriptor;
import dev.vestige.rhi.resource.Texture;
import dev.vestige.rhi.resource.TextureDescriptor;
import dev.vestige.rhi.resource.TextureUsage;

/** What a device says of itself, its counters, labels and timestamps, and its loss. */
final class DeviceCases extends Cases {

    DeviceCases(Rig rig) {
        super(rig);
    }

    @Case
    void describesItself() {
        String asked = rig.options().backend();
        assertTrue(
                asked == null || asked.equals(device.info().backend()),
                device.info().toString());
        assertFalse(
                device.info().name().isBlank() || device.info().version().isBlank(),
                device.info().toString());
        assertEquals(rig.options().host() == null, device.surface().isEmpty());
        assertSame(commands, device.commands());
    }

    @Case
    void meetsTheFloorOfEveryLimit() {
        for (Limit limit : Limit.values()) {
            int value = limit(limit);
            assertTrue(
                    limit == Limit.UNIFORM_ALIGNMENT ? limit.floor() % value == 0 : value >= limit.floor(),
                    limit + " is " + value);
        }
    }

    @Case
    void claimsNoHiddenOrContradictoryCapability() {
        Capabilities capabilities = device.capabilities();
        rig.options().hidden().forEach(hidden -> assertFalse(capabilities.has(hidden), hidden + " is hidden"));
        assertTrue(capabilities.has(Capability.FRAMEBUFFER_FETCH) || !capabilities.has(Capability.COHERENT_FETCH));
        for (Format format : Format.values()) {
            assertTrue(
                    supports(format, FormatSupport.RENDER) || !supports(format, FormatSupport.BLEND),
                    "blending " + format);
            assertTrue(
                    capabilities.has(Capability.COMPUTE) || !supports(format, FormatSupport.STORAGE),
                    "storing " + format);
        }
    }

    @Case
    void resourcesKeepTheirLabelsAndDescriptors() {
        String label = "größe \"%s\" 100% " + "long ".repeat(100);
        BufferDescriptor buffer = BufferDescriptor.of(label, 16, BufferUsage.UNIFORM);
        TextureDescriptor texture = TextureDescriptor.of(label, Format.R8, 1, 1, TextureUsage.SAMPLED);
        SamplerDescriptor sampler = SamplerDescriptor.linear(label);
        assertEquals(buffer, rig.own(device.createBuffer(buffer)).descriptor());
        assertEquals(texture, texture(texture).descriptor());
        assertEquals(sampler, rig.own(device.createSampler(sampler)).descriptor());
        assertEquals(label, texture(texture).label());
    }

    @Case
    void labelsNestAroundAndInsidePasses() {
        commands.pushLabel("frame");
        Texture target = beginOnTarget(1, 1);
        commands.pushLabel("größe %s " + "long ".repeat(1000));
        use(quads());
        commands.pushLabel("");
        fill(GREEN);
        commands.popLabel();
        commands.popLabel();
        end();
        commands.popLabel();
        expect(target, "G");
    }

    @Case
    void submitsNothingAgainAndAgain() {
        Buffer buffer = buffer(ints(3));
        for (int i = 0; i < 10; i++) {
            device.submit();
        }
        expect(read(buffer), ints(3));
    }

    @Case
    void hasEverythingReadyOnceIdle() {
        Readback readback = rig.own(commands.readBuffer(buffer(ints(3)), 0, 4));
        device.waitIdle();
        assertTrue(readback.isReady());
    }

    @Case
    void countsPassesDrawsAndTriangles() {
        Buffer indices = buffer(shorts(0, 1, 2, 3), BufferUsage.INDEX);
        long passes = device.count(Counter.PASSES);
        long draws = device.count(Counter.DRAWS);
        long triangles = device.count(Counter.TRIANGLES);
        begin(scratch(target()));
        use(quads());
        fill(RED);
        commands.draw(0, 6, 5);
        use(quads().primitive(Primitive.TRIANGLE_STRIP));
        commands.setIndexBuffer(indices, IndexFormat.UINT16, 0);
        commands.drawIndexed(0, 4, 3);
        use(quads().primitive(Primitive.LINES));
        commands.draw(0, 6, 1);
        end();
        assertEquals(passes + 1, device.count(Counter.PASSES));
        assertEquals(draws + 4, device.count(Counter.DRAWS));
        assertEquals(triangles + 2 + 10 + 6, device.count(Counter.TRIANGLES));
    }

    @Case
    void countsUploadedBytes() {
        long before = device.count(Counter.UPLOADED_BYTES);
        read(buffer(counting(100)));
        texture("RG BW");
        assertEquals(before + 116, device.count(Counter.UPLOADED_BYTES));
    }

    @Case
    void countsTheStateCallsThatItSendsAndDrops() {
        beginOnTarget(2, 2);
        long sent = device.count(Counter.STATE_CALLS);
        long dropped = device.count(Counter.STATE_CALLS_FILTERED);
        for (int i = 0; i < 3; i++) {
            use(quads());
            commands.setScissor(0, 0, 1, 1);
            fill(RED);
        }
        end();
        int repeats = rig.options().stateFilter() ? 6 : 0;
        assertEquals(sent + 9 - repeats, device.count(Counter.STATE_CALLS));
        assertEquals(dropped + repeats, device.count(Counter.STATE_CALLS_FILTERED));
    }

    @Case
    void sendsTheDriverOnlyTheStateThatDiffers() {
        Texture target = beginOnTarget(1, 1);
        use(quads().cull(Cull.FRONT));
        fill(RED);
        long sent = device.count(Counter.DRIVER_CALLS);
        long dropped = device.count(Counter.DRIVER_CALLS_FILTERED);
        use(quads());
        fill(GREEN);
        end();
        expect(target, "G");
        boolean hasCache = device.count(Counter.DRIVER_CALLS) > 0;
        assertEquals(hasCache, device.count(Counter.DRIVER_CALLS) > sent, "whether calls were sent");
        assertEquals(
                hasCache && rig.options().stateFilter(),
                device.count(Counter.DRIVER_CALLS_FILTERED) > dropped,
                "whether calls were dropped");
    }

    @Case(needs = Capability.TIMESTAMPS)
    void timestampsAdvanceOverWork() {
        Timestamp before = rig.own(device.createTimestamp("before"));
        Timestamp after = rig.own(device.createTimestamp("after"));
        commands.writeTimestamp(before);
        Texture target = show(sampled(texture("G")), 256, 256);
        commands.writeTimestamp(after);
        assertTrue(after.awaitNanos() > before.awaitNanos());
        expectAll(target, 0, 255, 0, 255);
    }

    @Case(needs = Capability.TIMESTAMPS)
    void aTimestampGivesItsLatestReading() {
        Timestamp timestamp = rig.own(device.createTimestamp("reused"));
        commands.writeTimestamp(timestamp);
        long first = timestamp.awaitNanos();
        assertEquals(first, timestamp.awaitNanos());
        commands.writeTimestamp(timestamp);
        show(sampled(texture("G")), 256, 256);
        commands.writeTimestamp(timestamp);
        Polling.until(timestamp::isReady);
        assertTrue(timestamp.awaitNanos() > first);
    }

    @Case
    void refusesAnImpossibleTextureAndGoesOn() {
        RuntimeException refusal =
                assertThrows(RuntimeException.class, () -> texture(flat(Format.RGBA32F, 100_000, 100_000)));
        assertTrue(
                refusal instanceof ValidationException || refusal instanceof OutOfDeviceMemoryException,
                refusal.toString());
        expect(show(sampled(texture("G")), 1, 1), "G");
    }

    @Case
    void throwsOneTypeOfExceptionOnceLost() {
        Buffer buffer = buffer(ints(1));
        Readback readback = rig.own(commands.readBuffer(buffer, 0, 4));
        device.simulateLoss();
        assertThrows(DeviceLostException.class, device::submit);
        assertThrows(DeviceLostException.class, device::waitIdle);
        assertThrows(DeviceLostException.class, readback::await);
        assertThrows(DeviceLostException.class, this::target);
        rig.close();
        device.close();
    }
}
