import { mount } from 'svelte';
import App from './App.svelte';
import { applyTheme, DEFAULT_THEME } from './lib/theme';

applyTheme(DEFAULT_THEME);
mount(App, { target: document.body });
