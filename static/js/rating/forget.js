// The kept rating page belongs to whoever was signed in. Their unsent ratings stay.
globalThis.caches?.delete("rating");
