// The part of the synthesiser that Node uses to trim the SoundFont.
export { BasicSoundBank, SoundBankLoader, SpessaLog, SpessaSynthProcessor } from "spessasynth_core";
