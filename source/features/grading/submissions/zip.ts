import { openAsBlob } from 'node:fs';
import * as zip from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError, messageOf } from '#domain/errors.js';
import { isClutter, type SubmittedFile } from '../model/submission.js';
import { checkCount, checkSize, type Limit } from './limits.js';

const CAUSES = new Map([
  [zip.ERR_ENCRYPTED, 'it is locked with a password'],
  [zip.ERR_UNSAFE_FILENAME, 'it has a path that leads out of the zip'],
  [zip.ERR_UNSUPPORTED_COMPRESSION, 'it is packed by an unusual method'],
]);

function refuse(error: unknown): never {
  if (error instanceof InputError) throw error;
  throw new InputError(CAUSES.get(messageOf(error)) ?? 'it is damaged');
}

/** Lists a zip, from its path or its bytes. A file is unpacked only when it is read, and into memory. */
export async function filesInZip(
  source: string | Uint8Array,
  limit: Limit,
): Promise<SubmittedFile[]> {
  const files: SubmittedFile[] = [];
  let [count, bytes] = [0, 0];
  try {
    const data =
      typeof source === 'string'
        ? new zip.BlobReader(await openAsBlob(source))
        : new zip.Uint8ArrayReader(source);
    const reader = new zip.ZipReader(data, { useWebWorkers: false, checkCrc32: true });
    const onprogress = (_: number, total: number) => void (count = total);
    for await (const entry of reader.getEntriesGenerator({ onprogress })) {
      checkCount(count, limit.files);
      checkSize((bytes += entry.uncompressedSize), limit.bytes);
      // PowerShell has written zips with backslashes.
      const path = entry.filename.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
      if (path === '' || entry.symlink || isClutter(path)) continue;
      files.push({
        path,
        size: entry.uncompressedSize,
        isExecutable: entry.executable,
        read: async () =>
          entry.directory
            ? new Uint8Array()
            : new Uint8Array(await entry.arrayBuffer().catch(refuse)),
      });
    }
  } catch (error) {
    refuse(error);
  }
  return files;
}
