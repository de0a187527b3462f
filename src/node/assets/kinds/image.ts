import { readPicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";

export const convert: Converter = ({ file }, { folder }) => readPicture(folder.read(file));
