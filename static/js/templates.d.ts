// The source of a stylesheet or a template, which `make bundles` puts into the script.
declare module "css/*" {
  const source: string;
  export default source;
}

declare module "templates/*" {
  const source: string;
  export default source;
}
