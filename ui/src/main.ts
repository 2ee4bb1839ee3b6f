import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { isModifier } from './lib/keys';
import { clock } from './state/clock.svelte';

// WebKitGTK hands a key that the page left unused back to the window. If the hotkey has hidden the
// window by then, it drops the next key in its place. So the hotkey's modifiers count as used.
addEventListener('keydown', (event) => isModifier(event) && event.preventDefault(), true);

clock.tick();
mount(App, { target: document.body });
