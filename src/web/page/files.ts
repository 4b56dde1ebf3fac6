// Files that leave the page, and those that were dropped on it.
import type { Download } from "./library/questions.ts";

export function save({ name, text }: Download): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A file is too large for an address. So the browser keeps it, and the address has its key.
function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the browser refused"));
  });
}

async function store(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("cgtseq");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return (await result(opening)).transaction("files", "readwrite").objectStore("files");
}

const mostKept = 5;
const ofThisVisit = new Map<string, File[]>();

/** Returns the key of a drop. If the browser will not store it, it lasts until the page is left. */
export async function keep(dropped: File[]): Promise<string> {
  const copies = await Promise.all(
    dropped.map(async (file) => new File([await file.arrayBuffer()], file.name)),
  );
  const key = Date.now().toString(36);
  ofThisVisit.set(key, copies);
  try {
    const files = await store();
    (await result(files.getAllKeys())).slice(0, 1 - mostKept).forEach((old) => files.delete(old));
    await result(files.put(copies, key));
  } catch (error) {
    console.warn(error);
  }
  return key;
}

/** The files of a drop. Release 2 stored one file, and not a list. */
export async function kept(key: string): Promise<File[]> {
  return (
    ofThisVisit.get(key) ??
    store()
      .then((files) => result(files.get(key) as IDBRequest<File | File[] | undefined>))
      .then((stored) => [stored ?? []].flat())
      .catch(() => [])
  );
}
