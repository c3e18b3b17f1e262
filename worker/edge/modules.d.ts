/** Go's wasm_exec.js, which defines the global Go. build.js supplies it. */
declare module "build:go";

/** The runtime compiles an imported .wasm file. */
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
