const NAMES_ADDRESS = /(?:ADDR|ADDRESS|HOST|URL|ENDPOINT)$/;
/** A name with no dots can only be a Service of the pod's own namespace. */
const LOCAL_ADDRESS = /^(?:[a-z]{2,10}:\/\/)?(?!localhost:)([a-z][a-z\d-]{0,62}):(\d{1,5})\/?$/;

/** The Service that an environment variable points to. No other variable is read, or kept in a bundle. */
export function localAddressIn(name: string, value: string): { host: string; port: string } | undefined {
  const [, host, port = ''] = (NAMES_ADDRESS.test(name) && LOCAL_ADDRESS.exec(value)) || [];
  return host ? { host, port } : undefined;
}
