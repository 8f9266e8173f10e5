// `plainly extension --port` rewrites this line.
export const DEFAULT_PORT = 8737;
