// A template's source, which `make bundles` puts into the script.
declare module "templates/*" {
  const source: string;
  export default source;
}
