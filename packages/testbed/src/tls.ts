import { execFileSync } from 'node:child_process';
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
