import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, environment } from './binaries.js';

/** Writes a self-signed certificate for loopback, and returns the paths of it and its key. */
export function makeCertificate(folder: string): { cert: string; key: string } {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  const args = [
    'req',
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-days',
    '1',
    '-out',
    cert,
    '-keyout',
    key,
    ...subject,
  ];
  execFileSync(binary('openssl'), args, { env: environment(), stdio: 'pipe' });
  return { cert, key };
}

/** Like `makeCertificate`, but `cert` is a chain whose last certificate names an authority that nobody knows. */
export function makeChain(folder: string): { cert: string; key: string } {
  const openssl = (line: string): unknown =>
    execFileSync(binary('openssl'), line.split(' '), { cwd: folder, env: environment(), stdio: 'pipe' });
  const issue = (name: string, more: string): unknown =>
    openssl(`req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name} -out ${name}.pem -keyout ${name}.key${more}`);
  issue('root', '');
  issue('middle', ' -CA root.pem -CAkey root.key');
  issue('localhost', ' -CA middle.pem -CAkey middle.key -addext subjectAltName=DNS:localhost,IP:127.0.0.1');
  appendFileSync(join(folder, 'localhost.pem'), readFileSync(join(folder, 'middle.pem')));
  return { cert: join(folder, 'localhost.pem'), key: join(folder, 'localhost.key') };
}
