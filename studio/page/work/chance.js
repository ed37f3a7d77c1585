// Random numbers and names.

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const newId = () => newSeed().toString(36) + newSeed().toString(36);
