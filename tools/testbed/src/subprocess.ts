// The conformance suite ships, so the file lives there. It is no export of that package, since users have no need of it.
export * from '../../../packages/conformance/dist/subprocess.js';
