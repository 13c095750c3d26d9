// A file from the user's computer, as the server takes it.

import { text } from "./session.js";

const LARGEST = 10 * 2 ** 20;

export const problemWith = (file) => (file.size > LARGEST ? text("file-too-big") : "");

export function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
