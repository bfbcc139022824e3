// Writes this folder's .drc files with Google's encoder: npm install draco3dgltf@1.5.7 && node make.js
// Each is a torus of n x n quads. DracoTest knows how a point's attributes follow from its number.
// One that is cut has holes, and seams where its texture coordinates wrap.
const fs = require('fs');

require('draco3dgltf').createEncoderModule().then(draco => {
  function write(name, n, method, speed, metadata, cut) {
    const builder = new draco.MeshBuilder(), mesh = new draco.Mesh(), points = [...Array(n * n).keys()];
    const at = (p, across, down) => (p + across) % n + n * ((Math.floor(p / n) + down) % n);
    const quads = points.filter(p => !cut || (p % n < n - 1 && p < n * (n - 1) && p % 17 != 3));
    const corners = quads.flatMap(p => [p, at(p, 1, 0), at(p, 1, 1), p, at(p, 1, 1), at(p, 0, 1)]);
    builder.AddFacesToMesh(mesh, corners.length / 3, new Uint32Array(corners));
    const m = cut ? n - 1 : n, turns = p => [2 * Math.PI * (p % n % m) / m, 2 * Math.PI * (Math.floor(p / n) % m) / m];
    const normal = ([a, b]) => [Math.cos(a) * Math.cos(b), Math.sin(a) * Math.cos(b), Math.sin(b)];
    const position = ([a, b]) => normal([a, b]).map((x, axis) => x + [2 * Math.cos(a), 2 * Math.sin(a), 0][axis]);
    const floats = (kind, f) => builder.AddFloatAttribute(mesh, kind, n * n, f(0).length, new Float32Array(points.flatMap(f)));
    const bytes = (kind, f) => builder.AddUInt8Attribute(mesh, kind, n * n, 4, new Uint8Array(points.flatMap(f)));
    floats(draco.POSITION, p => position(turns(p)));
    floats(draco.NORMAL, p => normal(turns(p)));
    floats(draco.TEX_COORD, p => [p % n / n, Math.floor(p / n) / n]);
    bytes(draco.COLOR, p => [255, 51, 0, 255]);
    bytes(draco.GENERIC, p => [p % 2, 2, 0, 0]);
    floats(draco.GENERIC, p => [0.5, 0.25, 0, 0]);
    bytes(draco.GENERIC, p => [3, 0, 0, 0]);
    floats(draco.GENERIC, p => [0.25, 0, 0, 0]);
    floats(draco.GENERIC, p => [0, 0, 1, -1]);
    if (metadata) {
      const entries = new draco.Metadata();
      new draco.MetadataBuilder().AddStringEntry(entries, 'name', 'torus');
      builder.AddMetadataToMesh(mesh, entries);
      builder.SetMetadataForAttribute(mesh, 1, entries);
    }
    const encoder = new draco.Encoder(), out = new draco.DracoInt8Array();
    encoder.SetSpeedOptions(speed, speed);
    encoder.SetEncodingMethod(method);
    for (const kind of [draco.POSITION, draco.NORMAL, draco.TEX_COORD]) encoder.SetAttributeQuantization(kind, 11);
    encoder.SetAttributeQuantization(draco.GENERIC, 10);
    const length = encoder.EncodeMeshToDracoBuffer(mesh, out);
    fs.writeFileSync(name + '.drc', Int8Array.from({length}, (_, i) => out.GetValue(i)));
  }
  write('sequential', 6, draco.MESH_SEQUENTIAL_ENCODING, 5, true);
  write('edgebreaker', 6, draco.MESH_EDGEBREAKER_ENCODING, 5, false);
  write('valence', 23, draco.MESH_EDGEBREAKER_ENCODING, 4, false);
  write('strongest', 23, draco.MESH_EDGEBREAKER_ENCODING, 0, false);
  write('seams', 8, draco.MESH_EDGEBREAKER_ENCODING, 0, false, true);
});
