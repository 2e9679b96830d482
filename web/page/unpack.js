/**
 * Undoes ../pack.go, which describes the format.
 * @param {Blob} packed
 */
export async function unpack(packed) {
  const buffer = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const header = new DataView(buffer);
  const data = new Uint8Array(header.getUint32(0, true));
  const steps = header.getUint32(4, true);
  const planes = new Uint8Array(buffer, 8, 12 * steps);
  const literals = new Uint8Array(buffer, 8 + planes.length);
  const number = (/** @type {number} */ at) => planes[at] | (planes[at + steps] << 8) | (planes[at + 2 * steps] << 16) | (planes[at + 3 * steps] << 24);
  let [written, taken] = [0, 0];
  for (let step = 0; step < steps; step++) {
    const distance = number(step + 8 * steps);
    for (let left = number(step); left > 0; left--) data[written++] = literals[taken++];
    for (let left = number(step + 4 * steps); left > 0; left--, written++) data[written] = data[written - distance];
  }
  return data;
}
