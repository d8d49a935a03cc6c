// Preloaded into an SDL program, this simulates the hardware that a test machine
// lacks. It takes a command a line from standard input:
//
//   plug | unplug PAD | button PAD BUTTON 0|1 | axis PAD AXIS VALUE | drop PATH | unplug-sound | report
//
// Pads are SDL's virtual game controllers, numbered in the order of plugging.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static SDL_Joystick *pads[16];
static int plugged;

static void unplug(SDL_Joystick *pad) {
	for (int i = 0; i < SDL_NumJoysticks(); i++) {
		if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
			SDL_JoystickDetachVirtual(i);
			return;
		}
	}
}

static void obey(const char *line) {
	int pad, part, value;
	char path[256];
	if (strcmp(line, "plug\n") == 0) {
		pads[plugged++] = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
			SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
	} else if (strcmp(line, "unplug-sound\n") == 0) {
		// SDL numbers the first device that is opened 2.
		SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
	} else if (strcmp(line, "report\n") == 0) {
		dprintf(STDOUT_FILENO, "text input %d, screen saver %d\n", SDL_IsTextInputActive(), SDL_IsScreenSaverEnabled());
	} else if (sscanf(line, "unplug %d", &pad) == 1) {
		unplug(pads[pad]);
	} else if (sscanf(line, "button %d %d %d", &pad, &part, &value) == 3) {
		SDL_JoystickSetVirtualButton(pads[pad], part, value);
	} else if (sscanf(line, "axis %d %d %d", &pad, &part, &value) == 3) {
		SDL_JoystickSetVirtualAxis(pads[pad], part, value);
	} else if (sscanf(line, "drop %255[^\n]", path) == 1) {
		SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
	}
}

// One command is run each time that the program has emptied SDL's queue.
int SDL_PollEvent(SDL_Event *event) {
	int (*real)(SDL_Event *) = dlsym(RTLD_NEXT, "SDL_PollEvent");
	if (real(event)) {
		return 1;
	}
	char line[300];
	fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
	clearerr(stdin);
	if (fgets(line, sizeof line, stdin)) {
		obey(line);
	}
	return 0;
}
