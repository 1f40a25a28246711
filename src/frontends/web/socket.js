/**
 * A WebSocket that is asked for its frames. Null if the browser forbids it.
 * @param {string} url
 * @param {() => void} onNews
 * @returns {RoomSocket | null}
 */
export function connect(url, onNews) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(url);
  } catch {
    return null;
  }
  /** @type {ArrayBuffer[]} */
  const frames = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = socket.onclose = onNews;
  socket.onmessage = ({ data }) => {
    if (data instanceof ArrayBuffer) frames.push(data);
    onNews();
  };
  return {
    receive: () => frames.shift(),
    send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
    state: () => Math.min(socket.readyState, 2),
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
